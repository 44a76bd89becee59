<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>CellText</name>
    <message>
        <source>wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guessed start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guessed end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>earlier route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floor, cost %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <comment>symbol</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditText</name>
    <message>
        <source>That would leave no grid. Remove fewer rows or columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid can have up to 32,768 cells a side, and 300 million in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid can have up to %1 different symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this maze, posts stay, walls lie between rooms, and ends lie in rooms.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileMessages</name>
    <message>
        <source>%1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no such file. Check the name and the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this is a folder. Name a file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the file is larger than the limit of %2. Split it into smaller files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be read (%2). Check the file and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the folder %2 does not exist. Create it, or save somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the file is read-only and was left as it is. Use Save As to keep your work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be written (%2), and was left as it is. Try again, or save somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: another program changed the file meanwhile, so nothing was written. Look at it and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: saved, but its other hard links could not be updated (%2). Link them to it again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FormatMessages</name>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this grid. Close other programs, or use a smaller grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty. Put a grid in it, one row a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither UTF-8 text nor a picture. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No grid was found. A grid has one row a line, such as #S E#.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not in the %1 format. Choose another format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid is past the limit of %1 cells a side and %2 million in all. Split it into smaller grids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid is past the limit of %1 different symbols. Use fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row&apos;s length is %1, but that of the others is %2. Make the rows equally long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is empty. Give it a number or one symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no value for a cell. Replace it with a number or one symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a list of rows. Check its brackets, which may nest only two deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header does not fit the map. It must be &quot;type octile&quot;, the true height and width, and &quot;map&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A room is badly written, repeated or outside the maze. Correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze spans %2 rooms, but the file lists only %1. Add the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is damaged or shows no maze. It needs dark walls on a light floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unclear whether the numbers are walls or costs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be a cost, which is a whole number from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format can be read but not written. Save the grid in another format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this format the grid would not open as the same cells. Save it in another format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size header does not fit the grid, which is %1. Correct the header, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line was not read as part of the grid. If it is a row, make it look like the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rooms disagree about the wall at %1. It was read as a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls in the picture have no regular width, so each pixel is a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as floor: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unclear whether the start or the end is among these marks: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digits were read as costs, so 1 is no wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier route hides the costs of its cells, which now count as 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format cannot hold costs, so every cell now costs 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format cannot hold these symbols, which became floor: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format cannot hold the start and the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text around the grid was left out, because the grid would not open right with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls lie on no lattice, so each cell became a room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By itself, the saved file would open with other walls, costs or ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Legend panel sets what each symbol means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text, one character a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix of separated values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thin walls, as in micromouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexadecimal rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JobText</name>
    <message>
        <source>Correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has another size than the puzzle, from %1 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark at %1 lies on a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell at %1 is not as it should be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route breaks off at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It says that there is no path, but there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a mark at %1, but there is no path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1 more than the best route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct: %1, longer: %2, wrong: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another algorithm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has no start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place one with the Start tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has no end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has a start at %1, but no end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place one with the End tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a start at %1 and another at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase all but one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell at %1 has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw or type one there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no algorithm named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot find the cheapest route on a grid with costs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot find the route with diagonal moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose four moves, or another algorithm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; already means something else in this grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another symbol for the route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has %1 different symbols, which leaves none for the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fewer symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would be too large. A grid of up to %1 would work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would be too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell size of %1 would work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has too much detail for SVG or PDF. Save it as PNG, or use a grid of up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a smaller cell size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such kind of maze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too small for a maze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it at least 5x5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid can have up to 32,768 cells a side, and 300 million in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a smaller size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path found: 1 step</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Path found: %n steps</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The start is walled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The start can reach %n cells.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The end is walled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The end can reach %n cells.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Removing the wall at %1 opens a way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Removing %n walls opens a way; the first is at %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The start at %1 is blocked by a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end at %1 is blocked by a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It costs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is 1 step from room to room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That is %n steps from room to room.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The search gave up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This algorithm can miss a way that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another algorithm to be sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has fewer than two # marks, so it stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Joined %n hashes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like a maze. To find the way through it, click Solve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flood stops short of the end at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This grid has a wall all round it, like a maze. Try Solve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floating wall at %1 makes a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n floating walls make loops; the first is at %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The border has a leak at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The border has %n leaks; the first is at %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The area at %1 is sealed off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n areas are sealed off; the first is at %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is 1 dead end, at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %n dead ends; the first is at %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Simple and solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simple, but not solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable, but not simple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not simple and not solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>headline, details</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %n starts.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %n ends.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No end is marked, so %1 was guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No start is marked, so %1 was guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ends are marked, so the openings at %1 and %2 were guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ends are marked, so the bottom left room and the centre were guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ends are marked, so the top left corner %1 and the bottom right corner %2 were guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks the fastest way to find a shortest route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads out from the start, one step at a time. Finds a shortest route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search from both ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads out from the start and the end until they meet. Finds a shortest route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dijkstra&apos;s algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always goes on from the cheapest cell so far. Finds a cheapest route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries cells towards the end first. Finds a cheapest route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like A*, but leaps across open ground. Finds a shortest route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows one corridor as far as it goes, then backs up. Its route may be long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always takes the cell that looks nearest to the end. Its route may be long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps one hand on the wall. It gives up when it walks in a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills in dead ends until only the ways through are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtracker: long, winding corridors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kruskal: many short dead ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prim: branches that spread outwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wilson: every maze equally likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Division: long, straight walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caves: open chambers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sealed area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoteMessages</name>
    <message>
        <source>The note has 0 lines. Append one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note has 1 line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The note has %n lines.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1: line %2 is not UTF-8 text, and the file has no byte-order mark. It was left alone. Name its encoding to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: line %2 is not valid %3, so the file was left alone. Name another encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the encoding &quot;%2&quot; is not known. Try a name such as windows-1252, Shift_JIS or UTF-16LE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the text has a character that %2 cannot hold, so nothing was changed. Leave it out, or convert the note to UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no line %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: another program changed line %2 meanwhile, so it was not replaced. Look at it and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not read, since the note was edited meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the note would pass the limit of %2 MiB, so nothing was changed. Start another note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created A.txt to Z.txt in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter files in %1: %2 created, %3 already there and left unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ToolText</name>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to draw. The right button erases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to turn cells into floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one end of the line to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an area to fill it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the route should start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the route should end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over cells to copy, cut or delete them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::AlphabetDialog</name>
    <message>
        <source>Alphabet File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file exists. This text will replace what it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote the alphabet to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::CheckPanel</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check marks floating walls, leaks, sealed areas and dead ends, and follows as you draw.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ComparePanel</name>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithms compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always a best route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a row to watch that search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::Drafts</name>
    <message>
        <source>No draft of %1 can be kept in %2 (%3). Save it, or a crash would lose your changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draft of unsaved changes is damaged and cannot be restored. It is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft %1 is from another version of Gridwright, and was left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note %1 has unsaved changes too. Save the open note and start Gridwright again to get them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unsaved changes to %1 cannot be restored, since that file has changed. Their draft is kept as %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::EditCommands</name>
    <message>
        <source>The clipboard takes up to 64 million cells. Select fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text was laid over this grid, as far as it fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make It a New Grid Instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::FileCommands</name>
    <message>
        <source>untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Grid As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid is saved as text. For a picture, use File &gt; Export Picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file is open in another tab. Close it first, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format can only be read. Save the grid under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solved</source>
        <comment>file name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joined</source>
        <comment>file name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flooded</source>
        <comment>file name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GenerateDialog</name>
    <message>
        <source>Generate a Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Loops:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of dead ends to open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ends:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In opposite corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In gaps of the border</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As far apart as possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Booklet, with the answers at the back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mazes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Booklet as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size: %1, steps: %2, dead ends: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are not that many different mazes of this size. Make them larger, or ask for fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A maze in a booklet can have up to %1 cells a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Booklet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>booklet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GridDocument</name>
    <message>
        <source>The file was not read again, since the grid was edited meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid was edited meanwhile. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid is still being opened or saved. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GridModel</name>
    <message>
        <source>A cell holds one character or a number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GridPage</name>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed on disk, and was read again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Save it to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The legend is the one that this file was saved with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the Gaps with Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1, and it has edits here too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the File</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GridSession</name>
    <message>
        <source>There is no result to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another file is still being written. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GridTabs</name>
    <message>
        <source>pasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a grid, drop a file here, or paste one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GridView</name>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::HashDisplayDialog</name>
    <message>
        <source>Hash Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows # after every character. The file is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file as it is, drop it on the window, or take one from File &gt; Examples. The Legend panel shows how it was read, and lets you change that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve finds a shortest route. Join Hashes joins each # to the next. Flood marks all that the start can reach. Where there is no path, the walls in the way are ringed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left button draws walls and the right button erases. Drag the start or the end to move it. The result follows as you draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save writes your grid, and Save Output writes the result. After a crash, your unsaved edits come back at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Maze menu checks a maze, plays a search step by step, compares algorithms, grades answers and generates new mazes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move; with Shift, select; with Ctrl, ten cells at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the cell and move on, or fill the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the selection into floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the tool, from one corner of the selection to the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space, or the middle button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold it and drag to move the view</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::LegendPanel</name>
    <message>
        <source>Format:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw with:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits are costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor, cost %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::LetterFilesDialog</name>
    <message>
        <source>Letter Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (exists, and is left as it is)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a folder named letters with these empty files.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::MainWindow</name>
    <message>
        <source>Open grids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Drawing Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ro&amp;ws and Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;Maze to Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hashes to Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Grid &amp;World to Flood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Maze with &amp;Thin Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Map with &amp;Costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save O&amp;utput…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the grid with its result drawn in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export P&amp;icture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as &amp;Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste as &amp;New Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Rows &amp;Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Rows &amp;Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Ro&amp;ws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Columns to the &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Columns to the &amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &amp;Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;size Grid…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the characters as they stand in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a shortest route from the start to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join Hashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join each # to the next with a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark every cell that the start can reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the result into the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a Way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase the fewest walls that stand in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel or C&amp;lear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for floating walls, leaks, sealed areas and dead ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch the Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance &amp;Heat Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mpare Algorithms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Verify Answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to the Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Gridwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has no cell %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gridwright did not close properly. Your unsaved edits are back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::NoteArea</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a note. A cell written as (3, 7) is a link: click it, or press Ctrl+Enter on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing is off past 8 MiB, or with a line past 20,000 characters. A to D still work.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::NoteFiling</name>
    <message>
        <source>%1 is a new note. Type its text, then save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is gone from the disk. Save to write it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Note As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1 replaces your unsaved changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose or type the file&apos;s encoding:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the Encoding…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appended to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced the line in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program changed %1, and you have unsaved changes to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::NotePrompt</name>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Append</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::NotesPanel</name>
    <message>
        <source>File name of the note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name, such as todo.txt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve Note As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;A  Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the text that is in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;B  Start Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the file. This can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;C  Append…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a line at the end of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;D  Replace a Line…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace one line of the file. This can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find in Note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Insert Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hash View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Letter Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Alphabet File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hash Display…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PictureCommands</name>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PictureDialog</name>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pixels a cell:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the &amp;result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PlaybackBar</name>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position in the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Puzzle page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Answer page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ResultPanel</name>
    <message>
        <source>Algorithm:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four: no diagonals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight: with diagonals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight: cutting corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not possible yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click Solve, Join Hashes or Flood. Then draw, and the result follows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::SizeDialog</name>
    <message>
        <source>&amp;Kind:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walled maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dotted board for hashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid world of 0 and 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid can have up to 32,768 cells a side, and 300 million in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A maze needs at least 4x3 cells, for its border and its ends.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, distance %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::TextToolDialog</name>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Letters a line:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::VerifyPanel</name>
    <message>
        <source>Job that was set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join Hashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder of Answers to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open grid is the puzzle. Choose the folder that holds the answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That folder holds no answers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ViewCommands</name>
    <message>
        <source>Draw, solve and check grids kept as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::Worker</name>
    <message>
        <source>There is not enough memory. Close some grids or other programs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
