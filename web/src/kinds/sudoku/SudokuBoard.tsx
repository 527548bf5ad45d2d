import { useMemo } from "react";
import { Shapes, SolidShapes } from "../../grid/Shapes";
import type { BoardProps } from "../../play/game";
import { classes } from "../../ui/words";
import { DigitBoard } from "../DigitBoard";
import { candidatesOf } from "../digits";
import { Borders } from "./Borders";
import { spokenConstraints, type Sudoku } from "./model";

export function SudokuBoard({ sudoku, position, ...props }: BoardProps & { sudoku: Sudoku }) {
  const { size, regions, shapes, shapes_under_ruling, margin, pencil_marks } = sudoku;
  const spoken = useMemo(() => spokenConstraints(sudoku), [sudoku]);
  const [under, over] = useMemo(
    () => [shapes.slice(0, shapes_under_ruling), shapes.slice(shapes_under_ruling)] as const,
    [shapes, shapes_under_ruling],
  );
  const marks = pencil_marks ? { ...candidatesOf(sudoku), ...position.marks } : position.marks;
  const isLabelled = shapes.some(({ align }) => align === "left");
  return (
    <DigitBoard
      label="Sudoku"
      className={classes("sudoku", isLabelled && "labelled")}
      digits={sudoku}
      position={{ ...position, marks }}
      copies={size}
      picture={
        <>
          <Shapes shapes={under} />
          <Borders {...{ size, regions }} />
          <SolidShapes shapes={over} />
        </>
      }
      {...{ spoken, margin }}
      {...props}
    />
  );
}
