# Who frees a child coordinator? Three real bugs, and six ways out.
Set Flow lab
Set Inspector true

Slide "Lifetimes" "Three real bugs, and six ways out"
Note "Every arrow in this lesson is read from the running objects."

Chapter "The problem"
Slide "Who frees a coordinator?"
Note "A navigation controller manages its screens. It has never heard of coordinators."
Point "The stack keeps its screens alive. Nothing keeps a coordinator alive, so its parent has to."
Point "Back pops a screen, and tells no coordinator."
Point "Let go too late: a leak. Let go too early: dead buttons."

Chapter "Three bugs"
Panel references
Caption "The parent adds a child and starts it. Its arrow is strong, and the screen's is weak. So far, so good."
Note "This is the first version in most tutorials."
Select "Forgotten"
Expect Holds "LabCoordinator" "ForgottenCoordinator"

Caption "Press Back. The screen has gone, but the strong arrow has not. That is a leak, and there is one for every visit."
Note "Each still holds whatever it had: data, observers, timers."
Sleep 700ms
Escape
Expect Leaks 1

Caption "There is an append, and nothing that removes. A tempting fix: let the screen say that it is done when it disappears."
Note "It even passes a quick test: open, go back, freed."
Code "LabCoordinator.swift" "private func forgotten" "child.start()"
Code "DisappearingBuyViewController.swift" "func viewDidDisappear" "onDone?()"

Restart
Select "Did Disappear"
Caption "But being covered is disappearing too. Push Payment, and the coordinator is freed under its own screens."
Note "The opposite of a leak. The inspector calls these screens orphans."
Unfold
Select "Continue"
Expect Orphans 2

Caption "No arrow leads to it now, and the buttons are dead: each calls a weak self that is nil. No crash, and no message."
Note "Enter is pressed three times here. Nothing happens."
Panel references
Enter@500ms 3
Expect Stack "Lifetimes" "Buy" "Payment"
Expect Orphans 2

Restart
Panel references
Caption "The third bug. The parent lets go, but the child holds its screen, whose closure holds the child."
Note "Compare this with the first: here the parent is not to blame."
Select "Retain Cycle"
Expect Holds "BuyViewController" "RetainCycleCoordinator"
Sleep 700ms
Escape
Expect Leaks 1

Caption "Either of two changes breaks the loop: `[weak self]` in the closure, or not keeping the screen. The second file does both."
Note "usher explore --flow lab finds all three bugs by itself, and writes a failing tape for each."
Code "RetainCycleCoordinator.swift" "The bug" "firstScreen = screen"
Code "AutomaticCoordinator.swift" "[weak self]"

Restart
Panel references
Caption "Now the arrow from `onContinue` is weak, and there is no loop."
Note "That leaves the first two bugs, which are one question: how does anyone hear of Back?"
Select "Automatic"
Expect Not Holds "BuyViewController" "AutomaticCoordinator"

Chapter "Ask the screen"
Caption "One: `isMovingFromParent` tells a pop from a cover. Ask it in `viewDidDisappear`."
Note "Not in viewWillDisappear: that also runs for a swipe back that the user then gives up."
Code "LeavingBuyViewController.swift" "func viewDidDisappear" "isMovingFromParent"
Code "WeakParentCoordinator.swift" "screen.onLeave" "childDidFinish"

Restart
Set Flow styles
Panel references
Caption "Covered, uncovered, and then popped. The parent's arrow goes at the right time."
Note "The screen now has a little navigation code again."
Select "Weak Parent"
Select "Continue"
Expect Orphans 0
Sleep 1s
Escape@1s 2
Expect Alive "WeakParentCoordinator" 0

Caption "The cost: in a pop to root, a screen that is already covered does not disappear again. Nobody hears, and it leaks."
Note "Test Card pops to the root. Only Payment was showing."
Select "Weak Parent"
Select "Continue"
Select "Test Card"
Expect Leaks 1

Chapter "Own the button"
Caption "Two: replace the Back button with your own, and you hear of every press."
Note "Apple documents that a left item takes the Back button's place. That the swipe goes too is known from use."
Code "UIKitLifetimes.swift" "func replaceBackButton" "leftBarButtonItem"

Restart
Select "Custom Back"
Caption "The cost: the swipe back goes with it. Here the swipe is Esc, and nothing happens."
Note "Users notice. The shop takes Back away by hand, to stand for what UIKit does."
Escape@500ms 3
Expect Stack "Styles" "Buy"

Caption "Only the button leads out, and it frees the child."
Note "Code that pops the stack from elsewhere would still get past it."
Select "Leave"
Expect Alive "CustomBackCoordinator" 0

Chapter "Ask the stack"
Caption "Three: be the stack's delegate. If the screen that it came from is no longer on the stack, that was a pop."
Note "The transition coordinator is UIKit's own object for one transition. It has nothing to do with ours."
Code "UIKitLifetimes.swift" "extension MainCoordinator" "removeAll"

Caption "That sees only the screen that was on top. For a pop to root, look at every screen that left."
Note "poppedViewControllers is the shop's. In UIKit, compare the stack with an earlier copy."
Code "LabCoordinator.swift" "for popped in" "childDidFinish(child)"

Restart
Set Flow lab
Caption "Two screens in, then a pop to root. There is the deinit, and nothing has leaked."
Note "The cost: a stack has only one delegate, and every parent wants to be it."
Select "Did Show"
Sleep 500ms
Select "Continue"
Sleep 500ms
Select "Test Card"
Expect Alive "DidShowCoordinator" 0
Expect Leaks 0

Caption "Four: wrap the stack in a container. It is the one delegate, and keeps each child while its first screen is there."
Note "This is Bryan Irace's design. The last chapter has it in UIKit."
Code "TrackingContainer.swift" "func start" "viewControllers.contains"

Restart
Set Flow styles
Panel references
Caption "The strong arrow now runs through the container."
Note "The parent lists no child, and the child has no code for its own end."
Select "Container"
Expect Holds "StylesCoordinator" "ContainedCoordinator"

Caption "Any kind of pop removes it, even a pop to root."
Note "The cost: every child must be started through the container."
Select "Continue"
Select "Test Card"
Expect Alive "ContainedCoordinator" 0

Chapter "Screen owned"
Restart
Set Flow lab
Panel references
Caption "Five: turn the ownership round. The first screen holds the coordinator, so they go together."
Note "No list of children, and no delegate. The stack already knows how long the flow lasts."
Select "Screen Owned"
Expect Holds "OwningBuyViewController" "ScreenOwnedCoordinator"

Caption "When they nest, a parent's first screen may go before its child is done. So here the child must hold the parent."
Note "This is the reverse of every other style. The parent must then not list the child."
Code "OuterCoordinator.swift" "func askForPayment" "viewControllers.filter"
Code "InnerCoordinator.swift" "var parentCoordinator" "push(screen)"

Restart
Set Flow styles
Panel references
Caption "Outer's screen has left the stack. Outer lives on by one chain: Payment holds Inner, and Inner holds Outer."
Note "With a weak parent, Outer would be gone, and Pay would reach nobody."
Select "Nested"
Select "Continue"
Expect Stack "Styles" "Payment"
Expect Holds "InnerCoordinator" "OuterCoordinator"
Expect Leaks 0

Caption "The last screen goes, and takes both with it."
Note "The result still got home."
Panel tree
Select "Pay"
Expect "Paid."
Expect Alive "OuterCoordinator" 0

Chapter "Automatic"
Caption "Six: write the rule once, in a base class. A flow lives while it has a screen."
Note "Files marked iOS/ are from a plain UIKit app. It runs under usher ios, and has not been run on a device."
Code "iOS/Coordinator.swift" "/// The rule" "!screens.isEmpty"

Caption "`push` notes each screen, weakly. Those that are still on the stack are the flow's."
Note "It holds no screen, so a closure that forgets its weak self makes no loop."
Code "iOS/Coordinator.swift" "var screens" "stack?.pushViewController"

Caption "The stack is the container from Four. It applies the rule after any pop, and when it is itself freed."
Note "That covers Back, Back over several screens, a pop to root, a sheet swiped down and a new root."
Code "iOS/Coordinator.swift" "class FlowStack" "deinit"

Caption "So a flow has no code for its own end. It only pushes."
Note "Every flow in both shops is written this way."
Code "iOS/BuyCoordinator.swift" "override func start" "push(screen)"

Restart
Set Flow lab
Select "Automatic"
Caption "Back removes its last screen. It is cancelled, its parent hears once, and it is freed."
Note "The same happens for a pop to root, a link or a sign-out."
Unfold
Escape
Expect Completions "AutomaticCoordinator:cancelled"
Expect Leaks 0

Chapter "Summary"
Slide "What each costs"
Note "For a UIKit app, paste Resources/Examples/UIKit/Shop/Coordinator.swift: it is the container and the base class together."
Point "`isMovingFromParent` misses a pop to root."
Point "Your own Back button loses the swipe."
Point "`didShow` takes the stack's one delegate."
Point "A container must start every child."
Point "Screen-owned turns the arrows round, and nesting needs care."
Point "A base class is a small framework to keep."

Slide "Lifetimes"
Note "Pick one way for the whole app."
Point "Something must hold each coordinator, and must hear when to let go."
Point "Test Back, a cover and a pop to root. Each breaks a different way."
Point "`[weak self]` in every closure that a screen keeps."
