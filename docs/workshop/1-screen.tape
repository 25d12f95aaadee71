# An order leads to its invoice.
Open "orders/1002"
Select "Invoice"
Expect Stack "Orders" "Order 1002" "Invoice"
Expect "Total: $39.99 a year"
Escape
Expect Stack "Orders" "Order 1002"
