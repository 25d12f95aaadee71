# Version 1 of each format, as users may have stored it. These files never change.
# Play it with the storyboard and a copy of the state beside it.
Output ignored.gif
Set FontSize 20
Set Flow standard
Set Columns 60
Set Rows 16
Set Inspector false
Set TypingSpeed 10ms
Chapter "State"
Caption "The saved place opens."
Note "A note."
Code "BuyCoordinator.swift" "BuyCoordinator"
Expect Tab "Account"
Expect "ada@example.com"
Ctrl+P
Expect Stack "Orders" "Order 1004" "Tracking"
Restart
Set Link "usher://feedback"
Hide
Type@5ms 'one' `two`
Show
Home
Right 3
Delete
Insert
End
Space
Backspace
Left
Copy "!"
Paste
Wait+Line@1s /onetw!o/
Tab
Shift+Tab
Alt+X
Down
Up
PageDown
PageUp
ScrollDown
ScrollUp
Sleep .5
Escape
Expect Modal "Discard Feedback?"
Click "Discard"
Expect Modal None
Expect Completions "FeedbackCoordinator:cancelled"
Expect Completions None
Source _buy.tape
Expect Link "usher://buy/yearly"
Expect Alive "BuyCoordinator" 1
Expect /39\.99/
Expect Not "Monthly"
Expect Not /Lifetime/
Click 2 2
Resize 40 12
Wait+Screen /subscription/
Snapshot "home"
Expect Leaks 0
Expect Orphans 0
