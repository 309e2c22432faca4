package wumpus.grid.terminal.screen;

/** The bottom line, which names the keys that work now. Each has a long form, and one for 40 columns. */
enum KeyLine {
    PLAYING(
            "arrows/WASD move   Space fire   h hint   o odds   ? help   q quit",
            "WASD move  Space fire  ? help  q quit"),
    WATCHING(
            "Space pause   s step   + faster   - slower   t take over   o odds   q quit",
            "Space pause  s step  + -  t take over"),
    PAUSED("PAUSED   Space go on   s step   t take over   o odds   q quit", "PAUSED  Space go  s step  t take over"),
    AIMING("AIMING: an arrow key or WASD fires   Esc cancels", "AIMING: WASD fires  Esc cancels"),
    ENDED("r same cave   n new cave   v review   m show the map   q quit", "r same  n new  v review  m map  q quit"),
    REVEALED("r same cave   n new cave   v review   m hide the map   q quit", "r same  n new  v review  m map  q quit"),
    REVIEWING(
            "Left/Right step through the turns   Up/Down jump to a risk   Esc back",
            "Left/Right turn  Up/Down risk  Esc back");

    private final String full;
    private final String brief;

    KeyLine(String full, String brief) {
        this.full = full;
        this.brief = brief;
    }

    /** Returns the longest form that fits. */
    String within(int width) {
        return full.length() <= width ? full : brief;
    }
}
