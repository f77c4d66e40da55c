import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
['a', 'b', 'c'].each { game.write("src/main/sprites/${it}.png", Art.noise(14, 14, it.hashCode())) }
game.write('src/main/resources/atlas-7.png', Art.noise(1, 1, 1))
return true
