# Child coordinators: a flow of many screens, used like one function.

Chapter "The problem"
Caption "Signing up takes four screens. Home offers it, Account offers it, and Buy needs it half-way through."
Note "Three ways in, and a different place to go afterwards for each."
Select "Create Account"
Expect Stack "Home" "Email"

Caption "Without coordinators, each sign-up screen carries luggage, so that the last one knows where to go back to."
Note "Email has no use for a product. It only passes it on, and so do the three after it."
Code "WithoutCoordinators.swift" "next.productToBuyAfterwards"

Chapter "The code"
Caption "Make the four screens one object with a result. CreateAccount gives an Account, and does not know who asked."
Note "Think of it as a function whose body is screens."
Code "CreateAccountCoordinator.swift" "class CreateAccountCoordinator"

Caption "The parent starts it with a closure. That runs exactly once, with finished or cancelled."
Note "Buy names no sign-up screen. start also keeps the child alive in childCoordinators."
Code "BuyCoordinator.swift" "start(CreateAccountCoordinator"

Chapter "On screen"
Restart
Set Inspector true
Caption "Main starts Buy, and Buy starts CreateAccount: three coordinators, one navigation stack."
Note "Each pushes on the stack that its parent gave it, and owns only its own screens."
Select "Buy"
Sleep 700ms
Select "Continue"
Expect Stack "Home" "Buy" "Email"

Caption "Go back. The child has no screens left, so it is cancelled and freed. Buy stays where it was."
Note "Cancelled is an ordinary answer, not an error."
Sleep 500ms
Escape
Expect Completions "CreateAccountCoordinator:cancelled"
Expect Alive "CreateAccountCoordinator" 0

Caption "Once more, and this time nearly to the end. The child owns four screens."
Note "It is a new object. Flows are never reused."
Select "Continue"
Type "ada@example.com"
Enter
Type "correct horse"
Enter
Select "Agree"
Expect Stack "Home" "Buy" "Email" "Password" "Consent" "Verify"

Caption "The right code finishes it. All four leave, the closure runs, and Buy pushes Payment."
Note "Back from Payment now goes to Buy, not into a sign-up that is over."
Type "424242"
Enter
Expect Stack "Home" "Buy" "Payment"
Expect Completions "CreateAccountCoordinator:finished"

Chapter "With await"
Caption "A thing that answers exactly once can be awaited. This is the same idea, as one line."
Note "modally gives the child a navigation stack of its own."
Code "AccountCoordinator.swift" "await run("

Caption "Feedback is a child in a modal. When it finishes, the line after the await says thank you."
Note "Closing it would resume the await too, with cancelled."
Open "feedback"
Type "Lovely shop"
Enter
Select "Send"
Expect Modal "Thank You"
Expect Completions "FeedbackCoordinator:finished"
