import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
assert game.log().contains('10 settings are not valid')
['<name> +is "../ui"', '<extrude> +is "3"; expected at most the padding, which is 2', '<maxWidth> +is "20000"; expected a whole number from 1 to 16384',
 '<maxHeight> +is "big"', '<algorithm> +is "best"; expected one of shelf, tight', '<trim> +is "yes"', '<formats> +is "unity"', '<pivot>',
 '<javaClass>', '<threads>'].each { assert game.log() =~ it }
assert !game.log().contains('\tat ')
return true
