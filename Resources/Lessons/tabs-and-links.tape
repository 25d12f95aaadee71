# A coordinator for each tab, jumps between them, links and guards.

Chapter "The problem"
Caption "This button is in the Home tab. It has to open a screen that is two deep in the Orders tab."
Note "Push notifications and links all ask for jumps like this."
Select "What's New"
Expect Stack "Home" "What's New"

Caption "Done from the screen, it has to know the order of the tabs and how another team builds its stack."
Note "And it forgets the modal that might be up, and whatever is already on that stack."
Code "WithoutCoordinators.swift" "selectedIndex = 1"

Chapter "Routes"
Caption "First, name every destination. One enum lists everywhere that the app can go."
Note "Associated values carry what the destination needs."
Code "AppFlow.swift" "case tracking(Int)"

Caption "The screen names a destination and sends it up the responder chain. It holds no coordinator at all."
Note "UIKit has the same chain. A coordinator joins it as its screens' next responder."
Code "WhatsNewViewController.swift" "openFlow("

Caption "Main picks the tab, and that tab's own coordinator builds its own stack."
Note "The switch has no default, so a new destination will not compile until it is handled."
Code "MainCoordinator.swift" "case .orders, .order, .tracking"

Restart
Set Inspector true
Select "What's New"
Caption "Watch the route climb: the button, its screen, Main, and App, which takes it."
Note "Each arrow in the events is one hop."
Sleep 700ms
Select "Track Last Order"
Expect Tab "Orders"
Expect Stack "Orders" "Order 1003" "Tracking"

Caption "Back goes through the order to the list, as if the user had walked there. Home has kept its own stack."
Note "In the tree, Main still owns What's New."
Escape@700ms 2
Expect Stack "Orders"

Chapter "Links"
Caption "A link is a route written as text. There is one definition, used in both directions."
Note "Launch links, later links and restored state all come through it."
Code "AppFlow.swift" "var path: String"

Caption "This link needs an account, and there is none. A guard runs sign-up first."
Note "The link is not stored anywhere. It waits inside a completion closure."
Open "account/profile"
Expect Stack "Account" "Email"

Caption "When sign-up finishes, the link carries on to Profile. Cancelling would simply have dropped it."
Note "No pending-link variable, so none that can go stale."
Type "ada@example.com"
Enter
Type "correct horse"
Enter
Select "Agree"
Type "424242"
Enter
Expect Stack "Account" "Profile"
Expect Link "usher://account/profile"

Caption "That whole guard is this: no account, so get one, and try again."
Note "Press k, then Ctrl+G, to try a link that someone in the room suggests."
Code "AccountCoordinator.swift" "guard let account"
