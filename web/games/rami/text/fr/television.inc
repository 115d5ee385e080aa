TEXT(seat_on_television, "{name} : {cards}, total {total}", name, cards, total)
TEXT(total_on_television, "Total {total}", total)
TEXT(stock_on_television, "{cards} dans la pioche", cards)
TEXT(discard_on_television, "Sur la défausse : {card}", card)
