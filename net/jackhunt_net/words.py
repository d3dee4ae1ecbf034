"""The 256 words of table codes: short, concrete, and spelled as they sound."""

WORDS = tuple(
    """
    acorn amber anchor apple apron arrow atlas bacon badge bagel bamboo banana banjo barn basil basket
    beaver bench bike bison blanket boat bonus book boot bottle branch brick bridge broom bubble bucket
    butter cabin cactus cake camel candle canyon carpet carrot castle chalk cherry chess circus cliff clock
    cloud clover cobra coconut coffee comet cookie copper corn cotton crab crayon cricket crown crystal daisy
    desk diamond dinner dolphin donkey dragon drum duck eagle elbow engine falcon farm feather fence fern
    finger flag flute forest fork fossil fox frog galaxy garden garlic gecko ginger glass glove goat
    gold goose grape guitar hammer hawk hazel helmet hill hippo honey hotel igloo insect island ivory
    jacket jaguar jelly jigsaw jungle kayak kettle kitten kiwi koala ladder lagoon lake lamp lantern lemon
    leopard letter lily lion lizard lobster lotus magnet mango maple marble meadow melon mint mirror monkey
    moon motor mouse muffin music mustard napkin nest noodle number nutmeg ocean olive onion orange orbit
    otter oven owl oyster paddle panda paper parrot pasta peach peanut pebble pencil penguin pepper piano
    pickle picnic pilot pirate pizza planet plum pocket pond pony potato pretzel pumpkin puppy puzzle rabbit
    radio raft raven ribbon rice river robot rocket rope ruby salad sand saturn scarf shadow shark
    sheep shell silver skate sled snail snow sofa soup spider sponge spoon spring squid stamp star
    stone storm sugar summer sunset swan taco taxi temple tennis tent thunder ticket tiger toast tomato
    torch tractor train trumpet tulip tunnel turtle valley velvet violin waffle wagon walnut window yellow zebra
    """.split()  # noqa: SIM905
)
