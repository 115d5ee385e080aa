TEXT(has_called, "a parié")
TEXT(seat_with_flair, "{seat}, {flair} de flair", seat, flair)
TEXT(flair_column, "Flair")
TEXT(score_column, "{sober, select, yes {Points} other {Gorgées}}", sober)
