TEXT(rami_name, "Rami")
TEXT(rami_about, "2 à 6 joueurs · 10 min")
TEXT(rami_tutorial_length, "En 3 minutes")
