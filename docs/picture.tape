# The README's picture. `make picture` draws it again.
Set Columns 148
Set Rows 26
Set Inspector true
Select "Buy"
Select "Continue"
Type "ada@example.com"
Enter
Type "secret"
Expect Stack "Home" "Buy" "Email" "Password"
