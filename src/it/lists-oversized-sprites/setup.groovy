import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
game.write('src/main/sprites/boss.png', Art.noise(100, 20, 1))
game.write('src/main/sprites/ui/bar.png', Art.noise(63, 8, 2))
game.write('src/main/sprites/cut.png', Arrays.copyOf(Art.png(Art.noise(9, 9, 3)), 50))
return true
