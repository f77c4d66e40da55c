import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
def names = ['\u00e9p\u00e9e', '\u65e5\u672c/\u5200_1', '\u65e5\u672c/\u5200_2', 'TITLE', 'title-\u0131\u0130'] + (1..60).collect { "unit${it % 10}/walk_$it" }
['plain', 'moved/and/shuffled', 'c-locale', 'turkish'].eachWithIndex { folder, seed ->
    def shuffled = new ArrayList(names)
    Collections.shuffle(shuffled, new Random(seed))
    shuffled.each {
        int size = names.indexOf(it) % 40
        game.write("$folder/${it}.GIF", Art.placed(Art.noise(3 + size, 45 - size, size), 1, 2, 6 + size, 50 - size))
    }
    game.write("$folder/atlas.properties", '\u65e5\u672c/FRAMEDURATION=1234\nTITLE.*/PIVOT=0.125,1'.getBytes('UTF-8'))
}
return true
