import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture
import dev.spriteatlas.testing.Maps

def game = new Fixture(basedir)
game.write('src/main/sprites/button.png', Art.noise(6, 6, 2))
game.write('src/main/assets/tiles.png', Art.noise(12, 8, 1))
game.write('src/main/assets/cave.tmx', Maps.tmx("<tileset firstgid='1' ${Maps.TILESET}</tileset>" + Maps.layer('a', 1, 2, 3, 4, 5, 6)).bytes)
game.write('src/main/assets/skin.json', '{ ButtonStyle: { default: { up: button, down: buton } } }'.bytes)
return true
