package dev.spriteatlas.pack.fonts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Glyphs;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IslandFontsTest extends InProject {
    private void draw(String glyphs, String drawing) throws IOException {
        List<String> lines = drawing.lines().toList();
        Image image = new Image(lines.stream().mapToInt(String::length).max().orElseThrow(), lines.size());
        for (int y = 0; y < lines.size(); y++) {
            for (int x = 0; x < lines.get(y).length(); x++) {
                image.set(x, y, lines.get(y).charAt(x) == '#' ? Art.RED : 0);
            }
        }
        project.add("a.png", image).add("atlas.properties", "cells=islands\nglyphs=" + glyphs);
    }

    private List<String> places(String characters) throws Exception {
        Baked baked = project.baked();
        return characters
                .chars()
                .mapToObj(character -> Glyphs.metrics(baked, "a", character).replaceFirst(" advances.*", ""))
                .toList();
    }

    @Test
    void eachGlyphKeepsItsHeightAndAllRowsShareABaseline() throws Exception {
        draw("\"L-_g'xpy\"", """
            #               #
            #               #
            #           ##
            #   ###     ##
            ##          ##
                    ###  #
                        ##

            ## ## ##
            ## ## ##
            ## ## ##
               #   #
               #  ##
            """);
        assertThat(places("L-_g'xpy"))
                .containsExactly(
                        "2x5 at 0,0",
                        "3x1 at 0,3",
                        "3x1 at 0,5",
                        "2x5 at 0,2",
                        "1x2 at 0,0",
                        "2x3 at 0,2",
                        "2x5 at 0,2",
                        "2x5 at 0,2");
    }

    @Test
    void dotsOverARowAndAnUnderscoreBelowItBelongToIt() throws Exception {
        draw("\"i_x=\"", """
            #

            #     ## ###
            #     ##
            #     ## ###
            #     ##
              ###
            """);
        assertThat(places("i_x=")).containsExactly("1x6 at 0,0", "3x1 at 0,6", "2x4 at 0,2", "3x3 at 0,2");
        assertThat(IntStream.of(Glyphs.pixels(project.baked(), "a", 'i').pixels())
                        .map(Image::alpha))
                .containsExactly(255, 0, 255, 255, 255, 255);
    }

    @ParameterizedTest
    @ValueSource(strings = {"U+21-23", "U+20-23"})
    void theMarksOfAQuoteAreOneGlyphAndASpaceNeedsNoIsland(String glyphs) throws Exception {
        draw(glyphs, """
            # # # ####
            # # # ####
            #     ####
                  ####
            #     ####
            """);
        assertThat(places("!\"#")).containsExactly("1x5 at 0,0", "3x2 at 0,0", "4x5 at 0,0");
    }

    @Test
    void aSpaceSkipsAnIslandAndTooFewAreAnError() throws Exception {
        draw("\"a b\"", "# ## ###");
        assertThat(places("ab")).containsExactly("1x1 at 0,0", "3x1 at 0,0");
        draw("\"abcd\"", "# ## ###");
        assertThat(project.failure()).contains("it has 3 cells for the 4 characters");
    }
}
