# The whole pattern as a twenty-minute talk.

Slide "The coordinator pattern" "Who decides what comes next?"
Note "Everything here is a running app and its real source. Press k at any time to use it by hand."

Slide "In twenty minutes"
Note "Most talks stop after the second point. The bugs are in the fourth."
Point "Why a screen should not push the next one"
Point "Coordinators, and flows used like functions"
Point "Jumping anywhere: routes and links"
Point "The catch: who frees a coordinator?"
Point "SwiftUI, Swift 6 and unit tests"
Point "What it costs, and when to leave it out"

Chapter "The problem"
Caption "This is a small shop. Home pushes Buy, as in any iOS app. Who should decide that Buy comes next?"
Note "Minute 1. Ask who has pushed one view controller from inside another. Everyone has."
Sleep 1s
Select "Buy"
Expect Stack "Home" "Buy"

Caption "Usually the screen does. Home makes Buy, sets it up and pushes it."
Note "Three jobs in one method: which screen, what data, how to show it. With two screens, this is fine."
Code "WithoutCoordinators.swift" "func buyTapped" "pushViewController"

Caption "A year later, Buy knows about sign-up, an A/B test and payment, and can be used nowhere else."
Note "Point at cameFromBuy. Every new way into sign-up adds another flag like it."
Code "WithoutCoordinators.swift" "func continueTapped" "pushViewController(payment"

Slide "A screen that navigates"
Note "None of these hurts on the first day. All of them do by the fiftieth screen."
Point "knows its neighbours, so it cannot be reused"
Point "carries their data, so it changes when they do"
Point "holds one piece of a flow that is written down nowhere"

Chapter "Coordinators"
Slide "Three shops" "One to watch, and two to take home"
Note "Minute 4. The two iOS apps are in Resources/Examples. To run one: usher ios Resources/Examples/UIKit"
Point "The shop that moves here is written for a terminal."
Point "Files marked `iOS/` are a smaller shop in UIKit, and `SwiftUI/` the same in SwiftUI."
Point "Those run under `usher ios`. They have not been run on a device."

Caption "A coordinator takes that job away. It is a plain object with a stack, its children, and `start()`."
Note "Soroush Khanlou named the pattern. This file is all that an app needs to paste."
Code "iOS/Coordinator.swift" "class Coordinator {" "func start() {}"

Caption "The screen says what the user wants, through a closure. The coordinator says what that means."
Note "Home never sees MainCoordinator, and does not know that Buy exists."
Code "iOS/HomeViewController.swift" "onSelect?("
Code "iOS/MainCoordinator.swift" "override func start" "push(screen)"

Restart
Set Inspector true
Caption "On a phone, coordinators are invisible. Here is the live tree, each one beside the screens that it owns."
Note "The filled dots are the active path. Main runs Home itself, and has a child for each other tab."
Expect Alive "MainCoordinator" 1

Caption "One tap, seen from inside. Main is called, and it is Main that pushes."
Note "Two clicks. The file and the line come from the running program."
Unfold
Select "What's New"
Expect Stack "Home" "What's New"

Chapter "Flows"
Slide "A flow is a function" "Its body is screens."
Note "Minute 6. Sign-up has several ways in, and a different place to go afterwards for each."
Point "Sign-up shows its screens, and finishes with an `Account`."
Point "It does not know who asked, or what happens next."
Code "iOS/CreateAccountCoordinator.swift" "final class" "self?.finish"

Caption "Before, each sign-up screen carried luggage for the last one. Now the parent says what happens next, in a closure."
Note "The closure runs exactly once: with the account, or with word that the user left. This file is the terminal shop's, and the next step runs it."
Code "WithoutCoordinators.swift" "let next = EmailViewController" "pushViewController"
Code "BuyCoordinator.swift" "func requireAccount" "self?.choosePayment"

Restart
Select "Buy"
Caption "Here is that method at work. Buy starts a child, and the child pushes its own first screen."
Note "Three clicks. Watch the tree grow a branch before any screen moves."
Unfold
Select "Continue"
Expect Stack "Home" "Buy" "Email"

Caption "The child walks through its four screens, on the stack that its parent gave it."
Note "Buy does not know that there are four."
Type "ada@example.com"
Enter
Type "correct horse"
Enter
Select "Agree"
Type "424242"
Expect Stack "Home" "Buy" "Email" "Password" "Consent" "Verify"

Caption "The last Enter. The child's screens leave, the parent's closure runs, Buy pushes Payment, and the child is freed."
Note "That deinit is real. Back from Payment now goes to Buy, and not into a sign-up that is over."
Unfold
Enter
Expect Stack "Home" "Buy" "Payment"
Expect Completions "CreateAccountCoordinator:finished"

Chapter "Routes and links"
Caption "A button in one tab opens a screen in another. Before, it did the surgery. Now it names a place."
Note "Minute 8. The first version also forgets the modal that might be up."
Code "WithoutCoordinators.swift" "func trackTapped" "TrackingViewController"
Code "iOS/BuyViewController.swift" "open(.orders)"

Caption "The route climbs the responder chain to the stack, and then from coordinator to parent, until one takes it."
Note "Buy has no code for routes at all. One more click shows its part."
Code "iOS/Route.swift" "extension UIResponder" "stack.root?.owner"
Code "iOS/Route.swift" "extension Coordinator" "parent?.open"

Restart
Set Flow standard
Select "What's New"
Caption "Here is one climbing. The coordinator that takes it has the stack built, as if the user had walked there."
Note "Click briskly: the button, its screen, Main, App. Then the tab, and two pushes."
Unfold
Select "Track Last Order"
Expect Stack "Orders" "Order 1003" "Tracking"

Caption "A link is a route written as text. This one needs an account, so a guard runs sign-up first."
Note "The link is stored nowhere. It waits in a completion closure, so cancelling simply drops it."
Open "account/profile"
Expect Stack "Account" "Email"

Chapter "The catch"
Slide "Who frees a coordinator?"
Note "Minute 10. This is the part that goes wrong in real apps."
Point "The stack keeps its screens alive. Nothing keeps a coordinator alive, so its parent has to."
Point "Back pops a screen, and tells no coordinator."
Point "Let go too late: a leak. Let go too early: dead buttons."

Restart
Set Flow lab
Panel references
Caption "These arrows are read from the running objects. The parent holds its child strongly. The screen holds it weakly."
Note "Solid is strong, and dashed is weak. Nobody declared them."
Select "Forgotten"
Expect Holds "LabCoordinator" "ForgottenCoordinator"

Caption "Press Back. The screen has gone and the strong arrow has not: one more leak on every visit."
Note "Almost every first coordinator has this bug."
Sleep 1s
Escape
Expect Leaks 1

Caption "An append, and nothing that removes. The tempting fix is to report when the screen disappears."
Note "Ask what else makes a screen disappear."
Code "LabCoordinator.swift" "private func forgotten" "child.start()"
Code "DisappearingBuyViewController.swift" "func viewDidDisappear" "onDone?()"

Restart
Caption "But being covered is disappearing too. The coordinator is freed under its own screens."
Note "Both screens are still on the stack, and nobody is in charge of them."
Select "Did Disappear"
Sleep 1s
Select "Continue"
Expect Orphans 2

Caption "Go back, and press Continue again. Nothing happens: the button is dead."
Note "No crash, and no message: the button calls a weak self that is nil."
Escape
Sleep 1s
Select "Continue"
Expect Orphans 1

Caption "The usual fix in UIKit: be the stack's delegate, and ask which screen was just left."
Note "It sees only the top screen, so a pop to root can get past it. And a stack has one delegate."
Code "UIKitLifetimes.swift" "let transition" "removeAll"

Caption "Better, write the rule once: a flow lives while it has a screen. These lines are the rule."
Note "It asks what is on the stack now, and not how it got that way. So no way out can get past it."
Code "iOS/Coordinator.swift" "/// The rule" "!screens.isEmpty"

Caption "The stack applies it after any pop, and when it is itself freed: a sheet swiped down, or a new root."
Note "A swipe that is given up takes no screen away, so it ends nothing."
Code "iOS/Coordinator.swift" "class FlowStack" "deinit"

Restart
Select "Automatic"
Caption "Here it is at work. Back pops, the parent hears, and the child is freed."
Note "Three clicks. Neither coordinator has any code for Back."
Unfold
Escape
Expect Completions "AutomaticCoordinator:cancelled"
Expect Leaks 0

Restart
Panel references
Caption "No rule saves you from this one. The parent let go, but the child holds its screen, whose closure holds the child."
Note "Follow the loop with a finger."
Select "Retain Cycle"
Sleep 1s
Escape
Expect Leaks 1

Caption "That loop takes two mistakes: the coordinator keeps its screen, and the closure has no `[weak self]`."
Note "Undo either, and it is sound. Apply this patch to the example, and usher ios Resources/Examples/UIKit explore finds it."
Code "iOS/leak.patch" "+  private var firstScreen" "+    firstScreen = screen"

Chapter "On Monday"
Slide "Once, at launch"
Note "Minute 14. The scene delegate keeps this coordinator. In an app with no tabs, the FlowStack is the window's root."
Point "Paste `Resources/Examples/UIKit/Shop/Coordinator.swift` into the app."
Point "A root `Coordinator` starts the first flow on a `FlowStack`."
Code "iOS/AppCoordinator.swift" "override func start" "window.replaceRoot"

Slide "For each flow"
Note "Use present in place of start for a sheet. Write nothing for Back. Then run: usher ios . explore"
Point "Subclass `FlowCoordinator<Value>`. `push` in `start()`, and `finish` once."
Point "The parent calls `start(child)`. Every closure has `[weak self]`."
Code "iOS/MainCoordinator.swift" "private func buy" "showLastOrder"

Chapter "SwiftUI"
Caption "Here is Buy in UIKit, and in SwiftUI. One pushes a controller and the other a view. The rest is the same."
Note "Minute 16. The base class is again one file to paste: Resources/Examples/SwiftUI/Shop/Coordinator.swift."
Code "iOS/BuyCoordinator.swift" "override func start" "push(screen)"
Code "SwiftUI/BuyCoordinator.swift" "override func start" "push(view)"

Caption "The stack is data. One view shows it, and no other view knows of navigation."
Note "To see it run: usher ios Resources/Examples/SwiftUI talk Resources/Examples/SwiftUI/talk.tape"
Code "SwiftUI/Coordinator.swift" "struct FlowView" ".sheet(item"

Caption "Back and a swipe down run no button. They write to these two bindings, and the setters apply the same rule."
Note "That is the whole answer to who frees a child."
Code "SwiftUI/Coordinator.swift" "var path" "old.screens = []"

Caption "The same leak: a view is a value, but its closure is not. `explore` says that BuyCoordinator is kept alive by a cycle, through `firstView`."
Note "Apply the patch to the SwiftUI example, and run explore on it."
Code "SwiftUI/leak.patch" "+  private var firstView" "+    firstView = view"

Chapter "Swift 6 and tests"
Slide "What Swift 6 changes"
Note "Minute 18. Both examples are built in Swift 6 mode."
Point "Mark the base class `@MainActor`. Its subclasses and their closures follow."
Point "A `deinit` is not on the main actor, so it starts a task to get there."
Point "It finds races, and no leaks. `[weak self]` is still up to you."
Code "iOS/Coordinator.swift" "Its sheet was swiped" "deinit"

Caption "A coordinator is a plain object, so its unit test needs no screen. Call the view's closure, and look at the stack."
Note "This file is run with the rest of Usher's tests."
Code "SwiftUI/BuyCoordinatorTests.swift" "func payingGivesAnOrder" "stack.screens.isEmpty"

Chapter "What it costs"
Slide "What it costs"
Note "Minute 19. Say this plainly: it is a trade."
Point "More objects, and one more hop from a tap to its effect."
Point "Lifetimes that UIKit used to manage are now yours."
Point "No segues, so the storyboard no longer shows the flow."
Point "Leave it out if you have a few screens, in one order, and no links."

Chapter "Summary"
Restart
Set Flow standard
Panel tree
Slide "To take home"
Note "Each has a lesson of its own."
Point "Screens report. Coordinators decide."
Point "A flow is a function: it is started, and answers once."
Point "A route names a place, and a link is a route as text."
Point "Decide who frees a child before you write the first one."

Slide "Questions?" "More lessons: usher talk --list"
Note "Press k to take the keyboard, and Ctrl+K to come back."
Note "To run your own Xcode project like this: usher ios PATH"
