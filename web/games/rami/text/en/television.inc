TEXT(seat_on_television, "{name}: {cards}, total {total}")
TEXT(total_on_television, "Total {total}")
TEXT(stock_on_television, "{cards} in the stock")
TEXT(discard_on_television, "On the discard pile: {card}")
