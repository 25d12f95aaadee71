# The README's picture. `make picture` draws it again.
Set Flow lab
Set Columns 104
Set Rows 26
Panel references
Select "Retain Cycle"
Escape
Select "Automatic"
Expect Leaks 1
