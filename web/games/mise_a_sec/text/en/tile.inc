TEXT(sec_name, "Mise à Sec")
TEXT(sec_about, "2 to 12 players · 5 min")
TEXT(sec_tutorial_length, "In 1 minute")
