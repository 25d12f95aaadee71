Open "home"
Select "Yearly"
Down
Enter
