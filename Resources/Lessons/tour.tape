# The whole pattern in five minutes.

Chapter "The problem"
Caption "This is a small shop. Home pushes Buy, as in any iOS app. Who should decide that Buy comes next?"
Note "Ask who has pushed one view controller from inside another. Everyone has."
Sleep 1s
Select "Buy"
Expect Stack "Home" "Buy"

Caption "Usually the screen does. Then Buy has to know about sign-up, the A/B test and payment, and can be used nowhere else."
Note "Point at cameFromBuy. Every new way into sign-up adds another flag like it."
Code "WithoutCoordinators.swift" "next.cameFromBuy"

Chapter "Coordinators"
Caption "Here the screen only says that Continue was pressed. A coordinator, a plain object, decides what that means."
Note "The screen has a closure and no idea who filled it in."
Code "BuyCoordinator.swift" "screen.onContinue"

Restart
Set Inspector true
Caption "On a phone, coordinators are invisible. Here they are: the live tree, what just happened, and the line that did it."
Note "The filled dots are the active path. Beside each coordinator are the screens that it owns."
Sleep 1s
Select "Buy"
Expect Alive "BuyCoordinator" 1

Caption "Buying needs an account, so Buy starts a child. The tree grows a branch."
Note "Buy does not know that sign-up has four screens."
Select "Continue"
Expect Stack "Home" "Buy" "Email"
Expect Alive "CreateAccountCoordinator" 1

Caption "The child finishes: its screens leave, its closure runs once, it is freed, and Buy carries on to Payment."
Note "Read the events aloud: pop, finished, push Payment, deinit. That deinit is real."
Type "ada@example.com"
Enter
Type "correct horse"
Enter
Select "Agree"
Type "424242"
Enter
Expect Stack "Home" "Buy" "Payment"
Expect Completions "CreateAccountCoordinator:finished"

Chapter "Links"
Caption "A link goes to the root coordinator, which changes tab and builds the stack that a user would have walked."
Note "Buy is still alive in the Home tab, exactly where we left it."
Open "orders/1002/tracking"
Expect Stack "Orders" "Order 1002" "Tracking"
Expect Alive "BuyCoordinator" 1

Chapter "Swapping"
Restart
Set Flow express
Caption "Screens know nothing of each other, so another coordinator can reorder them. In this A/B arm, Buy opens on Review."
Note "No screen changed, and no screen has an if for the experiment."
Sleep 1s
Select "Buy"
Expect Stack "Home" "Review"

Chapter "The catch"
Restart
Set Flow lab
Caption "The catch: Back pops a screen and tells no coordinator. This parent forgets its child, and the child leaks."
Note "This is the bug that almost every first coordinator has. The lifetimes lesson shows five more ways."
Select "Forgotten"
Sleep 1s
Escape
Expect Leaks 1

Restart
Caption "The fix: a flow lives while it owns a screen. When its last one leaves, it completes and is freed."
Note "The parent has no code for Back at all."
Select "Automatic"
Sleep 1s
Escape
Expect Leaks 0
Expect Completions "AutomaticCoordinator:cancelled"

Caption "That is the pattern: screens report, coordinators decide. For more, run usher talk --list."
Note "Press k to take the keyboard for questions, and Ctrl+K to come back."
Code "Coordinator.swift" "protocol Coordinator"
