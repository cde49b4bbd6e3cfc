"""A quantity keeps its unit, or is refused."""

import astropy.units as u
import numpy as np
import pint
import pytest
import xarray as xr
from astropy.nddata import NDDataArray
from astropy.table import Column, MaskedColumn
from astropy.utils.masked import Masked

import winsor

registry = pint.UnitRegistry()
VALUES = [1.0, 2, 3, 4, 100]
each_library = pytest.mark.parametrize("quantity", [u.Quantity, registry.Quantity])


def assert_is(found, wanted):
    """In kind, unit and numbers."""
    assert repr(found) == repr(wanted)


@each_library
def test_each_result_has_the_unit_of_its_definition(quantity):
    given = quantity(np.array(VALUES), "km")
    assert_is(winsor.median(given), quantity(3.0, "km"))
    assert_is(winsor.mad(given), quantity(1.0, "km"))
    assert_is(winsor.stat(given, "sum"), quantity(110.0, "km"))
    assert_is(winsor.stat(given, "winsor-var:n1"), quantity(1.0, "km**2"))
    assert_is(winsor.stat(given, "n"), np.float64(5))
    assert_is(winsor.quantile(given, [0, 0.5]), quantity([1.0, 3], "km"))
    assert_is(winsor.winsorize(given, 0.2), quantity([2.0, 2, 3, 4, 4], "km"))
    assert_is(winsor.rolling(given, 2, "min"), quantity([np.nan, 1, 2, 3, 4], "km"))


def test_units_with_an_offset_or_a_logarithm():
    given = registry.Quantity(np.array(VALUES), "degC")
    assert_is(winsor.median(given), registry.Quantity(3.0, "degC"))
    assert winsor.mad(given).to("K").magnitude == 1
    clamped = winsor.winsorize(given, "mad:1", min_scale=registry.Quantity(2, "degC"))
    assert clamped.magnitude.tolist() == [1, 2, 3, 4, 5]
    assert_is(winsor.median(VALUES * u.ABmag), 3 * u.ABmag)
    for without_sum in (given, VALUES * u.ABmag):
        with pytest.raises(TypeError):
            winsor.stat(without_sum, "sum")


@each_library
def test_a_least_scale_is_converted(quantity):
    given = quantity(np.array(VALUES), "km")
    for min_scale in (2, quantity(2000.0, "m")):
        assert_is(winsor.winsorize(given, "mad:1", min_scale=min_scale), quantity([1.0, 2, 3, 4, 5], "km"))


@each_library
def test_a_unit_is_never_dropped(quantity):
    mixed, given = [quantity(1, "m"), quantity(50, "cm"), quantity(2, "km")], quantity(VALUES, "m")
    for call, words in [
        (lambda: winsor.stat(mixed, "mean"), "make one quantity"),
        (lambda: winsor.median([[given], [given]]), "make one quantity"),
        (lambda: winsor.Tally(given), "keeps no unit"),
        (lambda: winsor.stat(given, "mean", exact=True), "no unit"),
        (lambda: winsor.quantile(VALUES, quantity(0.5, "percent")), "has a unit"),
        (lambda: winsor.winsorize(VALUES, "mad:3", min_scale=quantity(1, "m")), "min_scale must be a number"),
        (lambda: winsor.median(NDDataArray(np.ones(3), unit="m")), "lose its unit"),
    ]:
        with pytest.raises(TypeError, match=words):
            call()


def test_the_advice_for_a_list_gives_the_right_mean():
    assert_is(winsor.stat(u.Quantity([1 * u.m, 50 * u.cm]), "mean"), 0.75 * u.m)
    listed = pint.Quantity.from_list([1 * registry.m, 50 * registry.cm])
    assert winsor.stat(listed, "mean") == 0.75 * registry.m


def test_the_masks_and_columns_of_astropy():
    mask = [0, 0, 0, 0, 1]
    assert_is(winsor.median(Column(VALUES, unit="m")), 3 * u.m)
    assert winsor.median(Column(VALUES)) == 3
    for given in (Masked(VALUES * u.m, mask), MaskedColumn(VALUES, mask=mask, unit="m")):
        assert_is(winsor.median(given), 2.5 * u.m)
        assert_is(winsor.winsorize(given, 0.25), Masked([2, 2, 3, 3, 100] * u.m, mask))
        assert winsor.rolling(given, 1).mask.tolist() == mask
    for given in (Masked(VALUES, mask), MaskedColumn(VALUES, mask=mask)):
        assert winsor.median(given) == 2.5
        assert winsor.winsorize(given, 0.25).mask.tolist() == mask


def test_a_quantity_inside_xarray():
    given = xr.DataArray(registry.Quantity(np.array([*VALUES, np.nan]), "km"), dims="x")
    assert winsor.median(given).data == 3 * registry.km
    assert winsor.winsorize(given, 0.2).data[4] == 4 * registry.km
