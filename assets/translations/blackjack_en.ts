<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Home</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>The shoe holds %n deck(s).</source>
        <translation>
            <numerusform>The shoe holds %n deck.</numerusform>
            <numerusform>The shoe holds %n decks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message numerus="yes">
        <source>Shuffling %n deck(s)</source>
        <translation>
            <numerusform>Shuffling %n deck</numerusform>
            <numerusform>Shuffling %n decks</numerusform>
        </translation>
    </message>
</context>
</TS>
