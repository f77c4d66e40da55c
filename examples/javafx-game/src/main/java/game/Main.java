package game;

import javafx.application.Application;

/** Java starts a class that extends {@link Application} only from a module, and this one from any jar. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Application.launch(Meadow.class, arguments);
    }
}
