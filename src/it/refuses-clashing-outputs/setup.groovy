import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
game.write('src/main/sprites/a.png', Art.noise(5, 5, 1))
game.write('src/main/resources/ui.png', Art.noise(5, 5, 2))
return true
