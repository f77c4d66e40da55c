import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
game.write('src/main/sprites/world/tree.png', Art.noise(5, 5, 1))
game.write('src/main/sprites/ui/button.png', Art.noise(6, 6, 2))
return true
