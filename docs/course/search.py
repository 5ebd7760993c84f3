"""Starter code for the A* assignment, which search.md describes.

It speaks the protocol and searches breadth first. Turn search() into A*; the rest can stay.
"""

import sys
from dataclasses import dataclass

Tile = tuple[int, int]  # x, y


@dataclass
class Map:
    costs: list[list[int]]  # costs[y][x]
    moves: int  # 4 or 8

    def cost(self, x: int, y: int) -> int:
        """What it costs to step onto a tile: 0 for a wall, and off the map."""
        inside = 0 <= y < len(self.costs) and 0 <= x < len(self.costs[0])
        return self.costs[y][x] if inside else 0


def path_to(tile: Tile, parents: dict[Tile, Tile]) -> list[Tile]:
    """Follows the parents back to the start, which is its own parent."""
    path = [tile]
    while parents[path[-1]] != path[-1]:
        path.append(parents[path[-1]])
    return path[::-1]


def search(grid: Map, start: Tile, goal: Tile) -> tuple[list[Tile], list[Tile]]:
    """Returns the path, which is empty if there is none, and the tiles expanded, in order."""
    expanded: list[Tile] = []
    parents = {start: start}
    open_list = [start] if grid.cost(*start) else []
    while open_list:
        x, y = tile = open_list.pop(0)
        if tile == goal:
            return path_to(goal, parents), expanded
        expanded.append(tile)
        for near in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:  # no diagonals yet
            if grid.cost(*near) and near not in parents:
                parents[near] = tile
                open_list.append(near)
    return [], expanded


def main() -> None:
    for line in sys.stdin:
        word, *rest = line.split()
        numbers = [int(number) for number in rest]
        if word == "map":
            _, height, moves = numbers
            grid = Map([[int(cost) for cost in input().split()] for _ in range(height)], moves)
        elif word == "path":
            start, goal = (numbers[0], numbers[1]), (numbers[2], numbers[3])
            path, expanded = search(grid, start, goal)
            print(start, goal, path, "|", expanded, flush=True)


if __name__ == "__main__":
    main()
