"""A form's workbook is read like its CSV."""

import json
import zipfile
from html import escape

import pytest

from tests.helpers import run
from tests.tasks.samples import NINE, OPEN_NINE

OFFICE = "http://schemas.openxmlformats.org"
FORM = [["Entry", "Puzzle", "Rules"], [7, NINE, ""], [], [8, "", ""], [9.5, OPEN_NINE, ""], [10, NINE, "Anti-king."]]
RESULTS = [(":2", "valid", "7"), (":4", "error", "8"), (":5", "invalid", "9.5"), (":6", "undecided", "10")]


def xlsx(sheets):
    def cell(value, name):
        if isinstance(value, str):
            return f'<c r="{name}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{name}"><v>{value}</v></c>'

    files, listing, relations = {}, "", ""
    for number, (title, rows) in enumerate(sheets.items(), 1):
        listing += f'<sheet name="{title}" sheetId="{number}" r:id="s{number}"/>'
        kind = f"{OFFICE}/officeDocument/2006/relationships/worksheet"
        relations += f'<Relationship Id="s{number}" Type="{kind}" Target="worksheets/{number}.xml"/>'
        data = "".join(
            f'<row r="{row}">{"".join(cell(value, f"{col}{row}") for col, value in zip("ABCD", values))}</row>'
            for row, values in enumerate(rows, 1)
        )
        files[f"xl/worksheets/{number}.xml"] = f"<worksheet><sheetData>{data}</sheetData></worksheet>"
    space = f'xmlns:r="{OFFICE}/officeDocument/2006/relationships"'
    kind = f"{OFFICE}/officeDocument/2006/relationships/officeDocument"
    return files | {
        "_rels/.rels": f'<Relationships><Relationship Id="w" Type="{kind}" Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f"<workbook {space}><sheets>{listing}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{relations}</Relationships>",
    }


def ods(sheets):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    tables = ""
    for title, rows in sheets.items():
        body = "".join(f"<table:table-row>{''.join(map(cell, row or ['']))}</table:table-row>" for row in rows)
        tables += f'<table:table table:name="{title}">{body}</table:table>'
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:document-content>{tables}</office:document-content>",
    }


def save(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def checked(source):
    result = run("check", source, "--json", "--jobs", "1")
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


@pytest.mark.parametrize("kind", [xlsx, ods])
def test_a_workbook_in_a_folder_gives_a_result_for_each_row(kind, tmp_path):
    path = save(tmp_path / f"form.{kind.__name__}", kind({"Responses": FORM}))
    (tmp_path / f"~${path.name}").write_text("Excel's lock")
    lines, _ = checked(tmp_path)
    found = [(line["source"].removeprefix(str(path)), line["verdict"], line["columns"]["Entry"]) for line in lines]
    assert found == RESULTS


def test_every_sheet_with_puzzles_is_read(tmp_path):
    sheets = {"Read me": [["Thanks for entering"]], "May": FORM[:2], "Blank": [], "June": FORM[:2]}
    path = save(tmp_path / "form.xlsx", xlsx(sheets))
    lines, notes = checked(path)
    assert [line["source"] for line in lines] == [f"{path}[May]:2", f"{path}[June]:2"]
    assert '"Read me"' in notes


def test_a_zip_file_that_is_no_workbook_is_refused(tmp_path):
    result = run("check", save(tmp_path / "form.xlsx", {"letter.txt": "Hello"}))
    assert result.exit_code == 2
    assert "cannot be read as a workbook" in result.stderr
