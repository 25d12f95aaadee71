# Getting data forwards, back and across, between screens that never meet.

Chapter "The problem"
Caption "Pick Yearly on Home, and Buy shows Yearly. The choice has to get from one screen to the other."
Note "The usual tools are prepare(for:sender:) and a singleton."
Select "Yearly"
Select "Buy"
Expect "Yearly subscription"

Caption "The usual way is for Home to reach into Buy. Rename that property, or add a screen between them, and Home breaks."
Note "With coordinators Home cannot do this: it does not know that Buy exists."
Code "WithoutCoordinators.swift" "next.product = pickedProduct"

Chapter "Forwards"
Caption "Instead, data goes up and then down. Home hands the product up, through a protocol that says only what it needs."
Note "A screen with several exits composes small protocols like this one."
Code "HomeActions.swift" "func buy("

Caption "The coordinator keeps it, and hands it down to each screen that needs it."
Note "Review gets the product too, although Payment, between them, never sees it."
Code "BuyCoordinator.swift" "screen.selectedProduct = product"

Chapter "Back"
Caption "A screen with one or two exits needs no protocol. It answers through a closure, with the value in it."
Note "Payment returns a card, and has no idea that Review exists."
Code "BuyCoordinator.swift" "screen.onPick"

Caption "A whole flow answers in the same way. Buy's result is an Order, and Main passes it down to Home."
Note "The result has a type, so there is no cast and no notification."
Code "MainCoordinator.swift" "case .finished(let order)"

Restart
Set Flow express
Set Inspector true
Select "Yearly"
Select "Buy"
Select "Confirm"
Select "Agree"
Type "ada@example.com"
Enter
Type "424242"
Enter
Sleep 1s
Caption "On the receipt, Done finishes the flow with its order, and Home shows the number."
Note "Back would have reported the order too: the flow sets outcomeOnLeaving once the money is taken."
Sleep 1s
Select "Done"
Expect "Order 1004 is placed"
Expect Completions "ExpressCreateAccountCoordinator:finished" "ExpressBuyCoordinator:finished"

Chapter "Across"
Restart
Set Flow standard
Caption "Work in progress belongs to the coordinator. This one holds the draft, so its two screens share nothing."
Note "When the flow ends, the draft goes with it. There is nothing to reset."
Code "FeedbackCoordinator.swift" "self?.draft = feedback"

Caption "Typed on one screen, and shown on the next."
Note "The second screen was handed a value. It could be tested with any other."
Open "feedback"
Type "Lovely shop"
Select "Next"
Expect Modal "Confirm Feedback"
Expect "Lovely shop"

Caption "And since the coordinator knows about the draft, it can protect it. Even a link has to ask first."
Note "Stay changes nothing. Discard cancels the flow, and the link goes on."
Sleep 500ms
Open "orders"
Expect Modal "Discard Feedback?"
