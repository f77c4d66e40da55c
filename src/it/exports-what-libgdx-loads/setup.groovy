import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
(0..<90).each {
    int kind = it % 45
    def content = Art.noise(2 + kind, 70 - kind * 3 % 60, kind)
    game.write("src/main/sprites/s${it}x.png", Art.placed(content, it % 3, it % 4, content.width() + 5, content.height() + 5))
}
return true
