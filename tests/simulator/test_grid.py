import pytest

from tickfold import Board, Cell, Direction, Grid

GRID = Grid.of(["abc", "def"])


def test_a_change_leaves_the_old_grid_as_it_was():
    changed = GRID.set(Cell(1, 0), "x").update({Cell(0, 2): "y"}).fill([Cell(0, 0)], "z")
    assert (changed.rows(), GRID.rows()) == ([[*"zby"], [*"xef"]], [[*"abc"], [*"def"]])


@pytest.mark.parametrize("cell", [Cell(-1, 0), Cell(0, -1), Cell(0, 3), Cell(2, 0)])
def test_a_cell_off_the_board_does_not_wrap_round(cell):
    assert cell not in GRID.board
    with pytest.raises(IndexError):
        GRID[cell]


def test_neighbours_come_in_the_order_asked_for():
    exits, values = GRID.around(Cell(0, 1), (Direction.RIGHT, Direction.UP, Direction.DOWN))
    assert (exits, values) == ((("right", (0, 2)), ("down", (1, 1))), ("c", "e"))
    assert list(Grid.of(["ab"]).around(Cell(0, 0))[1]) == ["b"]


def test_cropping():
    assert GRID.crop(range(1, 2), range(1, 3)) == Grid.of(["ef"])
    assert list(Board(1, 2)) == [Cell(0, 0), Cell(0, 1)]


def test_a_walk_turns_at_each_edge():
    path = GRID.board.walk(Cell(1, 1), Direction.RIGHT, Direction.DOWN, Direction.UP)
    assert GRID.at(path) == [*"efc"]


def test_whole_grids_are_mapped_and_summed_without_wrapping_round():
    numbers = Grid.of([[1, 2, 4], [8, 16, 32]])
    assert numbers.sums_around().rows() == [[10, 21, 34], [17, 42, 20]]
    assert Grid.of([[7]]).sums_around().rows() == [[0]]
    assert GRID.map(lambda letter, n: letter * n, numbers).rows()[0] == ["a", "bb", "cccc"]


def test_regions_bend_back_but_do_not_wrap_round():
    grid = Grid.of(["aba", "aaa", "bcc", "cbb"])
    bent, *others = grid.regions(str.__eq__, reversed(list(grid.board)))
    assert bent == ((0, 0), (0, 2), (1, 0), (1, 1), (1, 2))
    assert others == [((2, 1), (2, 2)), ((3, 1), (3, 2))]
    assert grid.regions(str.__eq__, [Cell(0, 1), Cell(1, 2)]) == [bent]
