bench:
- screensim/readability/everyday
- screensim/privacy/night_owl
- screensim/lock_screen/everyday
- screensim/hotspot/large_print
- screensim/storage/everyday
- screensim/hearing/large_print
- screensim/keyboard/night_owl
- screensim/background_refresh/everyday
- screensim/abroad/night_owl
- screensim/sleep/night_owl
- screensim/cafe_wifi/large_print
- screensim/child/everyday
- screensim/update/night_owl
- screensim/emergency/large_print
- screensim/nuisance/large_print
# These two share no chore, and no setting that a chore wants changed.
train:
  chores: [readability, privacy, hotspot, storage, keyboard, abroad, sleep, cafe_wifi, update, emergency, battery_life, listening]
  phones: 4
heldout:
  chores: [lock_screen, hearing, background_refresh, child, nuisance, hire_car]
  phones: 4
