# Two of the lab's flows are freed, and still work.
Set Flow lab
Select "Retain Cycle"
Select "Continue"
Select "Test Card"
Expect Stack "Lifetimes"
Expect Leaks 0

Select "Forgotten"
Select "Continue"
Select "Test Card"
Expect Stack "Lifetimes"
Expect Leaks 0
