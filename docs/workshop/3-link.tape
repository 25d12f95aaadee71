# A link leads to an invoice, with tabs or without.
Open "orders/1001/invoice"
Expect Stack "Orders" "Order 1001" "Invoice"
Expect Link "usher://orders/1001/invoice"
Open "orders/7/invoice"
Expect Modal "Link Not Found"

Restart
Set Flow flat
Open "orders/1001/invoice"
Expect Stack "Menu" "Orders" "Order 1001" "Invoice"
