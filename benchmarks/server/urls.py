from django.shortcuts import render
from django.urls import path

from chargen_site import urls

urlpatterns = [path("empty/", render, {"template_name": "base.html"}), *urls.urlpatterns]
