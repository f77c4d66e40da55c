import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
[tree: [20, 30], rock: [24, 10], gem: [10, 10], key: [10, 10]].each { name, size ->
    game.write("src/main/sprites/${name}.png", Art.noise(size[0], size[1], name.hashCode()))
}
return true
