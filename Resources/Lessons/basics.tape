# Why a screen should not push the next one, and what does instead.

Chapter "The problem"
Caption "You have written this many times: a button on one screen pushes another."
Note "Nothing is wrong yet. With two screens, this is fine."
Sleep 1s
Select "Buy"
Expect Stack "Home" "Buy"

Caption "In UIKit, Home makes Buy, sets it up and pushes it. So Home knows Buy, and only works inside a navigation stack."
Note "Three jobs in one method: which screen, what data, how to show it."
Code "WithoutCoordinators.swift" "let next = BuyViewController"

Caption "Then the app grows. Now Buy knows three other screens and two singletons, and cannot be tested or reused alone."
Note "Ask how they would put this screen in an onboarding flow. Another flag."
Code "WithoutCoordinators.swift" "Session.shared"

Chapter "The code"
Caption "A coordinator takes that job away. It is a plain object with a navigation controller, its children, and start()."
Note "This is the whole protocol. You can type it into a UIKit app today."
Code "Coordinator.swift" "protocol Coordinator"

Caption "start() makes the first screen, says who to tell, and pushes it."
Note "instantiate finds the scene by the type's name. The storyboard has layouts and no segues."
Code "MainCoordinator.swift" "screen.coordinator = self"

Caption "The screen says what the user wants. It does not say, or know, what happens next."
Note "The reference is weak, and its type is a protocol: Home never sees MainCoordinator."
Code "HomeViewController.swift" "coordinator?.buy(product)"

Caption "The coordinator answers. Which screen, which data and how to show it are all decided here."
Note "To change what follows Home, this is the only file to open."
Code "MainCoordinator.swift" "func showWhatsNew"

Chapter "On screen"
Restart
Set Inspector true
Caption "On the right is the inspector: each coordinator with the screens that it owns. Main owns Home."
Note "Filled dots mark the active path. The line under the app says the same."
Expect Stack "Home"
Expect Alive "MainCoordinator" 1

Caption "Press What's New. The marked line did the push, and it is in the coordinator, not in Home."
Note "The file and line come from the running program."
Select "What's New"
Expect Stack "Home" "What's New"

Caption "Back works as it always has. Screens report, coordinators decide: the rest of the pattern follows from that."
Note "Next: children, for when one coordinator gets too big."
Sleep 500ms
Escape
Expect Stack "Home"
