"""A right answer to the dice exercise. The class benchmark puts mistakes into copies of it."""

import random


def computer_turn():
    print("Tietokoneen vuoro heittaa:")
    points = last = 0
    while True:
        input("Paina enteria nahdaksesi heiton tuloksen.\n")
        roll = random.randint(1, 6)
        print(f"Heiton tulos on {roll}.")
        if roll < last:
            print("Hupsis, tietokoneen pisteet vuorolta nollautuivat!")
            return 0
        points += roll
        last = roll
        if roll >= 4:
            print(f"Tietokoneen pistemaara vuorolta yhteensa {points}.")
            return points
        print("Tietokone heittaa uudelleen.")


def player_turn():
    print("Nyt on sinun heittovuorosi:")
    input("Heita noppaa painamalla enteria.\n")
    points = last = random.randint(1, 6)
    print(f"Nopan pistemaara on {last}.")
    while input("Haluatko jatkaa kierrosta (k/e)?\n") == "k":
        roll = random.randint(1, 6)
        print(f"Nopan pistemaara on {roll}.")
        if roll < last:
            print("Koko kierroksen pisteesi nollautuivat!")
            return 0
        points += roll
        last = roll
        print(f"Sinulla on talta vuorolta yhteensa {points} pistetta.")
    return points


print("""Tama on noppapeli.
Sina ja tietokone heitatte vuorotellen noppaa.
Samalla heitolla saa heittaa monta kertaa,
mutta jos silmaluku on huonompi kuin edellisella heitolla,
koko vuorosi pisteet nollataan, ja vuorosi paattyy.
Peli paattyy, kun vahintaan toisella pelaajalla on
molempien vuorojen paattyessa 45 pistetta.
Pelin voittaa se, jonka pistemaara on suurempi.

Aloitetaan peli!""")
random.seed(int(input("Milla luvulla noppa alustetaan?\n")))
player = computer = 0
while player < 45 and computer < 45:
    computer += computer_turn()
    player += player_turn()
    print(f"Pistetilanne: sinulla {player} - tietokoneella {computer}.")
print("Peli on lopussa.")
if player > computer:
    print("Hyva, onnistuit voittamaan!")
elif player < computer:
    print("Tietokone oli sinua parempi!")
else:
    print("Peli paattyi tasapeliin!")
