TEXT(rami_name, "Rami")
TEXT(rami_about, "2 to 6 players · 10 min")
TEXT(rami_tutorial_length, "Takes 3 minutes")
