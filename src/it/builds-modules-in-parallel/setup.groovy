import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
['red', 'green'].each { module ->
    (1..5).each { game.write("$module/src/main/sprites/${it}.png", Art.noise(9 * it, 7, it)) }
}
return true
