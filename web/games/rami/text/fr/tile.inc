TEXT(rami_name, "Rami")
TEXT(rami_about, "2 à 4 joueurs · 10 min")
