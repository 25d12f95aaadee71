# Getting data forwards, back and across, between screens that never meet.

Slide "Passing data" "Forwards, back and across, between screens that never meet"
Note "This follows the children lesson."

Chapter "The problem"
Caption "Pick Yearly on Home, and Buy shows Yearly. The choice has to get from one screen to the other."
Note "The usual tools are prepare(for:sender:) and a singleton."
Select "Yearly"
Select "Buy"
Expect "Yearly subscription"

Caption "The usual way is for Home to reach into Buy. Rename that property, or add a screen between them, and Home breaks."
Note "With coordinators Home cannot do this: it does not know that Buy exists."
Code "WithoutCoordinators.swift" "func buyTapped" "pushViewController"

Chapter "Forwards"
Caption "Instead, data goes up and then down. Home hands the product up, through a closure."
Note "Files marked iOS/ are from a plain UIKit app. It runs under usher ios, and has not been run on a device."
Code "iOS/HomeViewController.swift" "onSelect?("
Code "iOS/MainCoordinator.swift" "screen.onSelect"

Caption "The coordinator keeps it, and hands it down to each screen that needs it."
Note "The order gets the product too, although Payment never sees it."
Code "iOS/BuyCoordinator.swift" "let product" "screen.product = product"

Caption "A screen with many exits can have a weak delegate instead, made of small protocols. The terminal shop's Home does."
Note "Each says only what the screen may ask for, and not who answers."
Code "HomeActions.swift" "protocol Buying" "func buy("
Code "HomeViewController.swift" "buy.onPress" "coordinator?.buy"

Chapter "Back"
Caption "An answer comes back in the same way: a closure, with the value in it."
Note "Email gives an address, and has no idea that Consent exists."
Code "iOS/EmailViewController.swift" "func nextTapped" "onNext?(email)"
Code "iOS/CreateAccountCoordinator.swift" "override func start" "push(screen)"

Caption "A whole flow answers like that too. Buy's result is an `Order`, and Main passes it down to Home."
Note "The result has a type, so there is no cast and no notification."
Code "iOS/BuyCoordinator.swift" "screen.onPay"
Code "iOS/MainCoordinator.swift" "private func buy" "showLastOrder"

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
Caption "On the receipt, Done finishes the flow with its order."
Note "Back would have reported the order too: the flow sets outcomeOnLeaving once the money is taken."
Unfold
Select "Done"
Expect Completions "ExpressCreateAccountCoordinator:finished" "ExpressBuyCoordinator:finished"

Caption "Main has handed that order down, and Home shows its number."
Note "Home and the receipt have never met."
Expect "Order 1004 is placed"

Chapter "Across"
Restart
Set Flow standard
Caption "Work in progress belongs to the coordinator. This one holds the draft, so its two screens share nothing."
Note "When the flow ends, the draft goes with it. There is nothing to reset."
Code "FeedbackCoordinator.swift" "private var draft" "self?.draft = feedback"

Caption "Typed on one screen, and shown on the next. This screen points at the coordinator, and not at the one before."
Note "The second screen was handed a value. It could be tested with any other."
Panel references
Open "feedback"
Type "Lovely shop"
Select "Next"
Expect Modal "Confirm Feedback"
Expect "Lovely shop"
Expect Not Holds "ConfirmFeedbackViewController" "FeedbackViewController"

Caption "And since the coordinator knows about the draft, it can protect it. Even a link has to ask first."
Note "Stay changes nothing. Discard cancels the flow, and the link goes on."
Panel tree
Sleep 500ms
Open "orders"
Expect Modal "Discard Feedback?"

Chapter "Summary"
Slide "What it costs"
Note "The shop's orders and account are in a store that coordinators hand down."
Point "Every value takes two hops: up, and then down."
Point "Closures suit one or two exits. With more, a protocol reads better."
Point "Data that outlives a flow belongs in the model, not in a coordinator."

Slide "Passing data"
Note "Next: tabs-and-links."
Point "Up in a call, and down in a property."
Point "A flow answers with a typed result."
Point "Work in progress lives in the coordinator, and goes when it does."
