TEXT(has_called, "has called")
TEXT(seat_with_flair, "{seat}, {flair} flair")
TEXT(flair_column, "Flair")
TEXT(score_column, "{sober, select, yes {Points} other {Sips}}")
