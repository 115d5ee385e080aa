TEXT(rami_name, "Rami")
TEXT(rami_about, "2 to 4 players · 10 min")
TEXT(rami_tutorial_length, "Takes 3 minutes")
