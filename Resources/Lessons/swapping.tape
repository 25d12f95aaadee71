# The same screens under other coordinators: an A/B test, first launch, no tabs.

Chapter "The problem"
Caption "Today, Buy leads to sign-up and then to payment. Someone wants to test going straight to Review."
Note "Next week it will be a members-only edition, and then an iPad layout."
Select "Buy"
Sleep 700ms
Select "Continue"
Expect Stack "Home" "Buy" "Email"

Caption "When screens do the navigating, the experiment becomes an if in every one of them, and stays there for ever."
Note "Ask who has found a flag from an experiment that ended years ago."
Code "WithoutCoordinators.swift" "Experiments.shared"

Chapter "An A/B test"
Caption "With coordinators, the other arm is another coordinator. This is all of it."
Note "To end the experiment, delete one file."
Code "ExpressBuyCoordinator.swift" "override func start"

Caption "The choice is made once. Both arms give an Order, so their parent cannot tell them apart."
Note "This is the only condition."
Code "Shop.swift" "func makeBuy"

Restart
Set Flow express
Set Inspector true
Caption "The same Home, and the same Review. Now the account comes last, and its screens are in another order."
Note "Not one screen was edited."
Select "Buy"
Sleep 1s
Select "Confirm"
Expect Stack "Home" "Review" "Consent"

Chapter "First launch"
Restart
Set Flow members
Caption "For members only, the root starts Welcome in place of Main. The tabs are not hidden: they do not exist yet."
Note "Look at how small the tree is."
Expect Stack "Welcome"
Expect Alive "MainCoordinator" 0

Caption "Sign up, and the root is swapped. The old tree is freed, and the new one starts."
Note "Signing out swaps back, which is the surest way to leave nothing of the last user behind."
Select "Create Account"
Type "ada@example.com"
Enter
Type "correct horse"
Enter
Select "Agree"
Type "424242"
Enter
Expect Stack "Home"
Expect Alive "WelcomeCoordinator" 0

Caption "A root swap is three lines."
Note "In UIKit, this is window.rootViewController in the scene delegate."
Code "AppCoordinator.swift" "removeAllChildren()"

Chapter "Other shapes"
Restart
Set Flow flat
Caption "No tab bar at all: one menu and one stack. The Orders coordinator is the same one, handed another stack."
Note "usher --plain uses this flow for screen readers."
Select "Orders"
Select "Order 1003"
Expect Stack "Menu" "Orders" "Order 1003"

Caption "And a wide window gets a coordinator that puts the list beside the order, as on an iPad."
Note "It differs in one decision: the next order replaces the last."
Code "OrdersSplitCoordinator.swift" "override func showOrder"

Restart
Set Flow standard
Set Inspector false
Caption "With 100 columns or more, these two are side by side. Change the font size: the coordinator swaps, the place stays."
Note "Try it now. The talk keeps its place too."
Open "orders/1002"
Expect Stack "Orders" "Order 1002"
