import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.AsepriteWriter
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
def frames = (0..3).collect { Art.placed(Art.noise(4, 5, it), it, 1, 9, 8) }
def hero = AsepriteWriter.animation(*frames).tag('walk', 1, 3, 2, 0).layer('Guides').cel(1, 0, 0, Art.solid(9, 8, Art.RED))
game.write('src/main/sprites/hero.aseprite', hero.toBytes())
return true
