module simulation

go 1.26
