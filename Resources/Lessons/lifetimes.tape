# Who frees a child coordinator? Three real bugs, and three fixes.
Set Flow lab
Set Inspector true

Chapter "The problem"
Caption "A stack keeps its screens alive. Nothing keeps a coordinator alive, so its parent has to. But for how long?"
Note "Six children, each really written in its own way. The tree comes from weak references."
Expect Stack "Lifetimes"

Chapter "Forgotten"
Caption "The parent adds a child and starts it. So far, so good."
Note "This is the first version in most tutorials."
Select "Forgotten"
Expect Alive "ForgottenCoordinator" 1

Caption "Press Back. The screen has gone, but there is no deinit. That is a real leak."
Note "UIKit pops the screen by itself, and tells no coordinator."
Sleep 700ms
Escape
Expect Leaks 1

Caption "And another one on every visit."
Note "Each still holds whatever it had: data, observers, timers."
Select "Forgotten"
Sleep 700ms
Escape
Expect Leaks 2

Caption "This line caused it. There is an append, and nothing that ever runs the matching remove."
Note "Ask where they would put the remove. Someone will say viewDidDisappear."
Code "LabCoordinator.swift" "The bug: nothing ever removes it"

Chapter "Did Disappear"
Restart
Caption "A tempting fix: let the first screen say that it is done when it disappears."
Note "It even passes a quick test: open, go back, freed."
Code "DisappearingBuyViewController.swift" "onDone?()"

Caption "But being covered is disappearing too. Push Payment, and the coordinator is freed under its own screens."
Note "The opposite of a leak. The inspector calls these screens orphans."
Select "Did Disappear"
Sleep 700ms
Select "Continue"
Expect Orphans 2

Caption "Now the buttons are dead: each one calls a weak self that is nil. No crash, and no message."
Note "Enter is pressed three times here. Nothing happens."
Enter@500ms 3
Expect Stack "Lifetimes" "Buy" "Payment"
Expect Orphans 2

Chapter "Did Show"
Restart
Caption "The fix: ask the navigation controller. Its delegate hears of every pop, and removes the child whose screen left."
Note "In UIKit, the popped screen comes from the transition coordinator. A pop to root takes several at once."
Code "LabCoordinator.swift" "for popped in"

Caption "Two screens in, then a pop to root. There is the deinit, and nothing has leaked."
Note "The cost: a stack has only one delegate, and every parent wants to be it."
Select "Did Show"
Sleep 500ms
Select "Continue"
Sleep 500ms
Select "Test Card"
Expect Alive "DidShowCoordinator" 0
Expect Leaks 0

Chapter "Screen Owned"
Caption "Or turn the ownership round. The first screen holds the coordinator, and reports from its own deinit."
Note "No list of children, and no delegate. The stack already knows how long the flow lasts."
Code "ScreenOwnedCoordinator.swift" "screen.coordinator = self"

Caption "The screen goes, and takes its coordinator with it."
Note "The cost: the first screen has to stay on the stack for the whole flow."
Select "Screen Owned"
Sleep 700ms
Escape
Expect Alive "ScreenOwnedCoordinator" 0

Chapter "Automatic"
Caption "Or write the rule once, in a base class: a flow lives while it owns a screen. The flow itself has no code for it."
Note "Every flow in the shop is written this way."
Code "AutomaticCoordinator.swift" "final class"

Caption "Back removes its last screen. It is cancelled, its parent hears once, and it is freed."
Note "The same happens for a pop to root, a link or a sign-out."
Select "Automatic"
Sleep 700ms
Escape
Expect Completions "AutomaticCoordinator:cancelled"
Expect Leaks 0

Chapter "Retain Cycle"
Restart
Caption "No base class can save you from this one. The flow completes and its parent lets go, yet there is no deinit."
Note "Compare the message with Forgotten's: this time the parent is not to blame."
Select "Retain Cycle"
Sleep 700ms
Escape
Expect Leaks 1

Caption "The coordinator holds the screen, the screen holds this closure, and the closure holds the coordinator."
Note "Either link can go, but a weak self is the habit to have."
Code "RetainCycleCoordinator.swift" "The bug"

Caption "The fix is [weak self] in every closure that a screen keeps. To find the ones you missed: usher explore."
Note "usher explore --flow lab finds all three bugs by itself, and writes a failing tape for each."
Code "AutomaticCoordinator.swift" "[weak self]"
