"""A student's search, right or with one usual mistake: searches.py [HABIT...].

It shares nothing with the marker. With no habit it is A* that takes the newest of tiles that tie.
"""

import heapq
import itertools
import math
import random
import sys

Tile = tuple[int, int]
STRAIGHT = [(1, 0), (0, 1), (-1, 0), (0, -1)]
DIAGONAL = [(1, 1), (-1, 1), (-1, -1), (1, -1)]


class Search:
    def __init__(self, costs: list[list[int]], moves: int, habits: list[str]) -> None:
        self.costs = costs
        self.moves = moves
        self.habits = habits
        self.cheapest = min((cost for row in costs for cost in row if cost), default=1)
        self.lowest = min(cost for row in costs for cost in row)
        self.root = 1.414 if "rounded" in habits else 1.4 if "rough" in habits else math.sqrt(2)
        self.diagonals = [step for i, step in enumerate(DIAGONAL) if f"missing-{i}" not in habits]
        self.random = random.Random(1)

    def cost(self, x: int, y: int) -> int:
        width, height = len(self.costs[0]), len(self.costs)
        if "wraps" in self.habits and -width <= x < width and -height <= y < height:
            return self.costs[y][x]
        if not (0 <= x < width and 0 <= y < height):
            return 0
        return self.costs[y][x] or (10 if "no-walls" in self.habits else 0)

    def steps(self, x: int, y: int) -> list[tuple[Tile, float]]:
        habits = self.habits
        diagonals = (self.moves == 8 or "always-8" in habits) and "always-4" not in habits
        found: list[tuple[Tile, float]] = []
        for dx, dy in STRAIGHT + (self.diagonals if diagonals else []):
            corner = dx and dy and not (self.cost(x + dx, y) and self.cost(x, y + dy))
            if not self.cost(x + dx, y + dy) or (corner and "corners" not in habits):
                continue
            cost = self.cost(x, y) if "tile-left" in habits else self.cost(x + dx, y + dy)
            cost = 1 if dx and dy and "bare-diagonal" in habits else cost
            length = self.root if dx and dy and "flat" not in habits else 1
            found.append(((x + dx, y + dy), length * (10 if "no-costs" in habits else cost)))
        if "random" in habits:
            self.random.shuffle(found)
        return found

    def h(self, tile: Tile, goal: Tile) -> float:
        dx, dy = abs(tile[0] - goal[0]), abs(tile[1] - goal[1])
        if "signed" in self.habits:
            dx, dy = goal[0] - tile[0], goal[1] - tile[1]
        octile = max(dx, dy) + (self.root - ("long-octile" not in self.habits)) * min(dx, dy)
        distance = octile if self.moves == 8 else dx + dy
        price = self.cheapest
        for habit in self.habits:
            distance = {"manhattan": dx + dy, "octile": octile, "euclid": math.hypot(dx, dy),
                        "chebyshev": max(dx, dy), "squared": dx * dx + dy * dy, "dijkstra": 0,
                        "weighted": 2 * distance, "a-little": 1.3 * distance,
                        "halved": distance / 2}.get(habit, distance)
            price = {"floor-price": 10, "no-costs": 10, "steps": 1, "own-price": self.cost(*tile),
                     "with-walls": self.lowest}.get(habit, price)
        return price * distance

    def key(self, tile: Tile, g: float, h: float, order: int) -> tuple[float, float]:
        f = g + h
        for habit in self.habits:
            f = {"greedy": h, "breadth": order, "depth": -order,
                 "by-tile": tile[0] * 100 + tile[1]}.get(habit, f)
        if "random" in self.habits:
            return round(f, 6), self.random.random()
        return f, order if "oldest" in self.habits else h if "low-h" in self.habits else -order

    def run(self, start: Tile, goal: Tile) -> tuple[list[Tile], list[Tile]]:
        habits = self.habits
        first_come = {"no-update", "breadth", "depth"} & set(habits)
        g = {start: 0.0}
        parent: dict[Tile, Tile] = {}
        order = itertools.count(1)
        heap = [(self.key(start, 0, 0, 0), start)]
        if not self.cost(*start) and "from-wall" not in habits:
            return [], []
        aim = start if "to-start" in habits else goal
        path: list[Tile] = []
        expanded: list[Tile] = []
        closed: set[Tile] = set()
        while heap:
            tile = heapq.heappop(heap)[1]
            if tile == goal or ("early" in habits and goal in g):
                path = [goal]
                while path[-1] != start:
                    path.append(parent[path[-1]])
                if "runs-on" not in habits:
                    return path[::-1], expanded + ([goal] if "lists-goal" in habits else [])
            if tile in closed and "stale" not in habits:
                continue
            closed.add(tile)
            expanded.append(tile)
            for near, step in self.steps(*tile):
                through = g[tile] + step + (self.h(tile, goal) if "on-f" in habits else 0)
                dearer = near in g and through >= g[near] and "always-update" not in habits
                if dearer or (near in g and first_come):
                    continue
                if near in closed and not {"stale", "reopens"} & set(habits):
                    continue
                closed.discard(near)
                if near not in parent or "old-parent" not in habits:
                    parent[near] = tile
                g[near] = through
                h = self.h(tile if "parents-h" in habits else near, aim)
                so_far = step if "last-step" in habits else through
                heapq.heappush(heap, (self.key(near, so_far, h, next(order)), near))
        return path[::-1], expanded


def main(habits: list[str]) -> None:
    for line in sys.stdin:
        word, *rest = line.split()
        numbers = [int(number) for number in rest]
        if word == "map":
            rows = [[int(cost) for cost in input().split()] for _ in range(numbers[1])]
            search = Search(rows, numbers[2], habits)
            continue
        start, goal = (numbers[0], numbers[1]), (numbers[2], numbers[3])
        if "echoes" in habits:
            print("searching from", start, "to", goal, flush=True)
        path, expanded = search.run(start, goal)
        if not path and "crashes" in habits:
            raise KeyError(goal)
        path = path[::-1] if "backwards" in habits else path[1:] if "no-start" in habits else path
        expanded = path[:-1] if "lists-path" in habits else expanded
        work = "" if "path-only" in habits else f"| {expanded}"
        print(start, goal, "" if "terse" in habits and not path else f"{path} {work}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
