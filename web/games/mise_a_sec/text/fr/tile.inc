TEXT(sec_name, "Mise à Sec")
TEXT(sec_about, "2 à 12 joueurs · 5 min")
TEXT(sec_tutorial_length, "En 1 minute")
