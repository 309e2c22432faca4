package wumpus.grid.terminal.map;

/**
 * The label of a lit room. The two groups of a proof by counting differ in their digit, their brackets and their ink.
 *
 * @param text a letter or a space, or the digits of groups, or a letter and then digits
 */
public record Tag(String text) {
    /** Returns a form such as [X], {1} or X&lt;2&gt;. */
    public String inBrackets() {
        int digits = Character.isLetter(text.charAt(0)) ? 1 : 0;
        return switch (ink()) {
            case FIRST_GROUP -> text.substring(0, digits) + "{" + text.substring(digits) + "}";
            case SECOND_GROUP -> text.substring(0, digits) + "<" + text.substring(digits) + ">";
            default -> "[" + text + "]";
        };
    }

    String bare() {
        return text.replace(' ', '>');
    }

    Ink ink() {
        int digit = Character.digit(text.charAt(text.length() - 1), 10);
        if (digit < 0) {
            return Ink.LIT;
        }
        return digit % 2 == 1 ? Ink.FIRST_GROUP : Ink.SECOND_GROUP;
    }
}
